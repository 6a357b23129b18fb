"""A phone on the Wi-Fi, as Flask's test client. No packet is sent."""

LAPTOP_ADDRESS = "192.0.2.7"


def on_the_wifi(app):
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = "192.0.2.9"
    return client
