"""The fault-injection benchmark: how many planted bugs does the catalogue catch?"""
