"""Cards to paper: faces, sheets, PDFs and picture exports."""
