"""What a role-player expects of the bundled game: poses, asides, emits and mail. Internal."""
