"""The bars that encode an ISBN as an EAN-13."""

ODD = "0001101 0011001 0010011 0111101 0100011 0110001 0101111 0111011 0110111 0001011"
PARITY = "OEEOEO"  # of the left half, which encodes the 9 that every ISBN begins with


def modules(isbn: str) -> str:
    """95 of them, with 1 for a bar."""
    odd = [ODD.split()[int(digit)] for digit in isbn[1:]]
    right = [code.translate(str.maketrans("01", "10")) for code in odd]
    left = [odd[i] if parity == "O" else right[i][::-1] for i, parity in enumerate(PARITY)]
    return "101" + "".join(left) + "01010" + "".join(right[6:]) + "101"
