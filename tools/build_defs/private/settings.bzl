"""Command-line flags."""

visibility("//tools/build_defs/...")

SettingInfo = provider(doc = "The value of a flag.", fields = ["value"])

def _flag(ctx):
    return [SettingInfo(value = str(ctx.build_setting_value))]

int_flag = rule(implementation = _flag, build_setting = config.int(flag = True))
string_flag = rule(implementation = _flag, build_setting = config.string(flag = True))
_bool_flag = rule(implementation = _flag, build_setting = config.bool(flag = True))

def switch(name):
    """A flag that is off by default, and the setting `_<name>_is_on`."""
    _bool_flag(name = name, build_setting_default = False)
    native.config_setting(name = "_%s_is_on" % name, flag_values = {name: "true"})

def is_on(name):
    return Label("//tools/build_defs:_%s_is_on" % name)
