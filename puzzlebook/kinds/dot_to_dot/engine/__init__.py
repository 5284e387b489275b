"""From a shape to dots and their labels' places, all in the pixels of its fine silhouette."""
