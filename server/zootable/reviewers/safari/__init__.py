"""The reviewer of Safari."""
