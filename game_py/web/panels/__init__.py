"""The maker's late panels. Each module here is unpacked when it is first needed, with all that only it imports.

So are the template, style and script of its name, in the `maker` folders of the shell. It ends by calling `offer`.
"""
