"""Laws: rules that are written once, and make further cases out of each symbol's own spec."""
