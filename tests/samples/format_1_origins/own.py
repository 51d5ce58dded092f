def doubled(x):
    x *= 2
    return x


def importing(x):
    import no_such_package

    return no_such_package.identity(x)
