"""The reviewer of Touch the Animals."""
