"""What can be said of the catalogue as a whole, without running it."""
