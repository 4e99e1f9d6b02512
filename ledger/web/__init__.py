"""The referee's desk: pages that act. It is a face on the public library, and imports nothing below that."""
