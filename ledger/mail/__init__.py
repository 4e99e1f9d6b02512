"""Reading and sending mail: the servers, and the text of a message."""
