"""The local web page: a spec's real pages as it is edited, or a form for those with no spec."""
