"""The rules of Ninety-Nine, and bots that play it. No I/O and no clock."""
