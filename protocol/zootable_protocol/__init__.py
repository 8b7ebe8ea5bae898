"""What travels between a Zootable server and its clients. The client is in `.client`."""
