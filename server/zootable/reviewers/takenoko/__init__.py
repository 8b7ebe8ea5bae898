"""The reviewer of Takenoko."""
