"""The kinds of puzzle. Other packages import only `interface` and `registry` from here."""
