"""Puts the app on the home network: addresses, ports, the certificate and the listeners."""
