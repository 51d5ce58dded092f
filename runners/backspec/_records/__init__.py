"""What passes between the stages. It needs NumPy alone, and runs on Python 3.10."""
