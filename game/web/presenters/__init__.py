"""The public record of a game, arranged for reading. Pages and exports share it."""
