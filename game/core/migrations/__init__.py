"""What the migrations of wars and of stories share. It is frozen, and imports nothing of ours."""
