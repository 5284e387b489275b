"""Which of some numbered items are already joined."""


class DisjointSets:
    """Union-find with path halving, over the items from 0."""

    def __init__(self, count: int) -> None:
        self._leader = list(range(count))

    def find(self, item: int) -> int:
        """The item that stands for this one's whole set."""
        leader = self._leader
        while leader[item] != item:
            leader[item] = leader[leader[item]]
            item = leader[item]
        return item

    def join(self, a: int, b: int) -> bool:
        """Join two items' sets, under b's leader. Returns False if they were joined already."""
        a, b = self.find(a), self.find(b)
        self._leader[a] = b
        return a != b
