"""Ninety-Nine, played by voice. The public interface is the command line."""
