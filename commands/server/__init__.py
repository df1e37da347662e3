"""What runs when the Server starts, and on its timer."""
