"""Vector drawing in millimetres, and PDF pages as pixels."""
