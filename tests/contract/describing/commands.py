"""Describes the commands, with their options and arguments."""

import click

from pipeline.cli import program


def describe(_folder) -> dict:
    root = program.make_context("fleetline", [], resilient_parsing=True)
    commands = {name: program.get_command(root, name) for name in program.list_commands(root)}
    return {"fleetline": describe_command(program, root)} | {
        f"fleetline {name}": describe_command(command, root) for name, command in commands.items()
    }


def describe_command(command: click.Command, parent: click.Context | None = None) -> dict:
    """Describe each option under its first long flag, and each argument under its position."""
    parameters = command.get_params(click.Context(command, parent))
    arguments = [each for each in parameters if isinstance(each, click.Argument)]
    options = [each for each in parameters if isinstance(each, click.Option)]
    return {f"argument {n}": _parameter(each) for n, each in enumerate(arguments, 1)} | {
        min(each.opts, key=lambda flag: not flag.startswith("--")): _option(each) for each in options
    }


def _option(option: click.Option) -> dict:
    described = {"flags": sorted(option.opts + option.secondary_opts)} | _parameter(option)
    if option.is_flag or option.count:
        described["values"] = 0
    if envvar := option.envvar:
        described["envvars"] = [envvar] if isinstance(envvar, str) else list(envvar)
    return described


def _parameter(parameter: click.Parameter) -> dict:
    described = {"values": "many" if parameter.multiple or parameter.nargs < 0 else parameter.nargs}
    if parameter.required:
        described["required"] = True
    else:
        described["default"] = parameter.to_info_dict()["default"]
    if isinstance(parameter.type, click.Choice):
        described["choices"] = list(parameter.type.choices)
    return described
