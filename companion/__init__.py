"""The referee: command line, web app, scanner and storage."""
