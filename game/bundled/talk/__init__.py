"""The bundled game's talk: in a room, by page or letter, and on channels. Internal."""
