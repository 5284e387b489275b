"""What more than one kind of puzzle can use."""
