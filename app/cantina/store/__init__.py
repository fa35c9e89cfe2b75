"""Tables, the writer, queries, and the bus between processes."""
