"""Reading and changing rows: the unit of work, its SQL, and references to players' texts."""
