"""Talk at a table and in a circle: text, voice clips and calls. No HTTP and no SQL."""
