"""Command-line flags."""

visibility("//tools/build_defs/...")

SettingInfo = provider(doc = "The value of a flag.", fields = ["value"])

def _flag(ctx):
    return [SettingInfo(value = str(ctx.build_setting_value))]

int_flag = rule(implementation = _flag, build_setting = config.int(flag = True))
string_flag = rule(implementation = _flag, build_setting = config.string(flag = True))
