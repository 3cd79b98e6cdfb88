"""The inputs of benchmark_growth.py, whose `expanded` and `write` explain the signs in them."""

from typing import NamedTuple


class Probe(NamedTuple):
    files: dict[str, str]
    command: str = "check --format short"
    # What git holds before `files` are written over it.
    committed: dict[str, str] | None = None
    # A command that is run once, and not timed.
    first: str = ""
    # The size past which it meets a documented limit, and so measures nothing.
    largest: int | None = None


def block(header: str, *lines: str) -> str:
    return "\n".join([header + " {", *lines, "}\n"])


def resource(address: str, *lines: str) -> str:
    return block('resource "{}" "{}"'.format(*address.split(".")), *lines)


def each(*texts: str) -> str:
    return "«" + "".join(texts) + "»"


def module(*texts: str, command: str = "check --format short") -> Probe:
    return Probe({"main.tf": "".join(texts)}, command)


def change(old: str, new: str, command: str = "diff --format short") -> Probe:
    return Probe({"main.tf": new}, command, {"main.tf": old, "child/main.tf": CHILD})


def queue(name: str, *lines: str) -> str:
    return resource(f"aws_sqs_queue.{name}", *lines)


def call(name: str, source: str = "./child") -> str:
    return block(f'module "{name}"', f'source = "{source}"', 'name = "q§i"')


def moved(old: str, new: str) -> str:
    return block("moved", f"from = {old}", f"to = {new}")


def per_instance(expression: str) -> Probe:
    text = block("locals", 'list = [«"k§i",»]', 'map = {«k§i = "v§i"\n»}')
    text += queue("q", "count = §n")
    text += resource("terraform_data.each", "count = §n", f"input = {expression}")
    data = {"data.json": '{«"k§i": "v§i",» "z": ""}', "data.yaml": "«k§i: v§i\n»"}
    return Probe({"main.tf": text, "data.csv": "a,b\n«k§i,v§i\n»", **data})


def units(own: str = "", root: str = "", **others: str) -> Probe:
    unit = block('include "root"', 'path = find_in_parent_folders("root.hcl")')
    unit += block("terraform", 'source = "../../child"') + 'inputs = { name = "q§i" }\n' + own
    last = {"live/u§n/terragrunt.hcl": block("terraform", 'source = "../../child"')}
    shared = {"root.hcl": root, "child/main.tf": CHILD, **last, **others}
    return Probe({"live/u§i/terragrunt.hcl": unit, **shared})


def policy(statements: str) -> Probe:
    document = f'jsonencode({{ Version = "2012-10-17", Statement = [{statements}] }})'
    return module(resource("aws_iam_policy.p", f"policy = {document}"))


CHILD = 'variable "name" {}\n' + queue("q", "name = var.name")
CHILD += block('output "id"', "value = aws_sqs_queue.q.id")
QUEUES = each(queue("old§i", 'name = "q§i"'))
RENAMED = QUEUES.replace("old", "new")
MOVES = each(moved("aws_sqs_queue.old§i", "aws_sqs_queue.new§i"))
CALLS = each(call("old§i"))
REMOTE_CALLS = each(call("old§i", "example.com/a/b/c"))
WRONG = queue("q§i", "delay_seconds = 1000")
ALIASES = each(block('provider "aws"', 'alias = "a§i"', 'region = "eu-west-1"'))
ALIASED = each(queue("q§i", "provider = aws.a§i", 'name = "q§i"'))
PASSED = "providers = {«aws.a§i = aws.a§i\n»}"
EXPECTED = "aws = { configuration_aliases = [«aws.a§i,»] }"
LEGACY = block('output "o§i"', 'value = "${path.module}"')
FIX = "check --extend-select legacy --diff"
VPC = resource("aws_vpc.main", 'cidr_block = "10.0.0.0/8"')
CHAIN = each(resource("terraform_data.r§i", "triggers_replace = terraform_data.r§j.id"))
KEY = '"k${count.index}"'
BACKEND = block("remote_state", 'backend = "s3"', "config = { key = path_relative_to_include() }")
OWN_SIZE = "inputs = local.all[basename(get_terragrunt_dir())]\n"
GENERATE = block(
    'generate "place"',
    'path = "place.tf"',
    'if_exists = "overwrite"',
    'contents = "locals { place = \\"${path_relative_to_include()}\\" }"',
)

PROBES = {
    "locals": module(block("locals", "«l§i = local.l§j\n»l§n = 1")),
    "variables": module(each('variable "v§i" {}\n', block('output "o§i"', "value = var.v§i"))),
    "inputs": Probe(
        {
            "main.tf": block('module "m"', 'source = "./child"', "«v§i = §i\n»"),
            "child/main.tf": each('variable "v§i" {}\noutput "o§i" { value = var.v§i }\n'),
        }
    ),
    "calls": Probe({"main.tf": CALLS, "child/main.tf": CHILD}),
    "callees": Probe({"main.tf": each(call("m§i", "./m§i")), "m§i/main.tf": CHILD}),
    "callers": Probe({"r§i/main.tf": call("m", "../child"), "child/main.tf": CHILD}),
    "files": Probe({"f§i.tf": WRONG}),
    "tfvars-files": Probe({"main.tf": CHILD, "env/e§i.tfvars": 'name = "q§i"\n'}),
    "tfvars-keys": Probe({"main.tf": '«variable "v§i" {}\n»', "terraform.tfvars": "«v§i = 1\n»"}),
    "tfvars-roots": Probe({"r§i/main.tf": CHILD, "r§i/prod.tfvars": 'name = "q§i"\n'}),
    "test-runs": Probe(
        {"main.tf": CHILD, "a.tftest.hcl": each(block('run "r§i"', 'variables { name = "q§i" }'))}
    ),
    "providers": module(ALIASES, ALIASED),
    "providers-findings": module(ALIASES, ALIASED.replace("}", "delay = 1\n}")),
    "providers-idle": module(ALIASES.replace("}", "regio = 1\n}")),
    "providers-passed": Probe(
        {
            "main.tf": ALIASES + block('module "m"', 'source = "./child"', PASSED),
            "child/main.tf": block("terraform", block("required_providers", EXPECTED)) + ALIASED,
        }
    ),
    "providers-remote-calls": module(ALIASES, REMOTE_CALLS),
    "resource-chain": module(CHAIN, resource("terraform_data.r§n")),
    "moved": module(RENAMED, MOVES),
    "imports": module(QUEUES, each(block("import", "to = aws_sqs_queue.old§i", 'id = "§i"'))),
    "findings": module(each(WRONG)),
    "findings-human": module(each(WRONG), command="check"),
    "findings-sarif": module(each(WRONG), command="check --format sarif"),
    "findings-instances": module(queue("q", "count = §n", "delay_seconds = 1000 + count.index")),
    "findings-undefined": module(
        each('variable "name§i" {}\noutput "o§i" { value = var.nam§i }\n')
    ),
    "ignore-comments": module(each("# terravet-ignore: invalid-value\n", WRONG)),
    "baseline": Probe(
        {"main.tf": each(WRONG)},
        "check --format short --baseline known.json",
        first="check --write-baseline known.json",
    ),
    "secrets": module(each(resource("aws_db_instance.d§i", 'password = "hunter-§i"'))),
    "overrides": Probe(
        {
            "r§i/main.tf": WRONG,
            ".terravet.hcl": each(block("override", 'paths = ["r§i"]', 'ignore = ["unused"]')),
        }
    ),
    "overrides-globs": Probe(
        {
            "r§i/main.tf": WRONG,
            ".terravet.hcl": each(block("override", 'paths = ["r§i/*.tf"]', 'select = ["all"]')),
        }
    ),
    "excludes": Probe({"r§i/main.tf": WRONG, ".terravet.hcl": 'exclude = [«"r§i/old/**",»]'}),
    "affected": Probe(
        {"r§i/main.tf": call("m", "../m§i"), "m§i/main.tf": CHILD}, "check --affected m0/main.tf"
    ),
    "affected-units": units()._replace(command="check --affected live/u0/terragrunt.hcl"),
    "fix-file": module(each(LEGACY), command=FIX),
    "fix-roots": Probe({"r§i/main.tf": LEGACY}, FIX),
    "fix-linked": Probe({"shared/a.tf": LEGACY, "r§i/a.tf": "-> ../shared/a.tf"}, FIX),
    "fix-unsafe": module('«variable "v§i" {}\n»', command="check --unsafe-fixes --diff"),
    "fix-unsafe-roots": Probe({"r§i/a.tf": 'variable "v" {}\n'}, "check --unsafe-fixes --diff"),
    "format": module(block("locals", "«l§i=[ §i ] # c\n»"), command="fmt --diff"),
    "each-splat": per_instance("element(aws_sqs_queue.q[*].id, count.index)"),
    "each-splat-index": per_instance("aws_sqs_queue.q.*.id[count.index]"),
    "each-keys": per_instance("keys(local.map)[count.index]"),
    "each-values": per_instance("element(values(local.map), count.index)"),
    "each-index": per_instance(f"index(local.list, {KEY})"),
    "each-contains": per_instance(f"contains(keys(local.map), {KEY})"),
    "each-sort": per_instance("sort(tolist(toset(local.list)))[count.index]"),
    "each-for": per_instance("[for q in aws_sqs_queue.q : q.id][count.index]"),
    "each-json": per_instance(f'jsondecode(file("${{path.module}}/data.json"))[{KEY}]'),
    "each-yaml": per_instance(f'yamldecode(file("data.yaml"))[{KEY}]'),
    "each-csv": per_instance('csvdecode(file("data.csv"))[count.index].b'),
    "each-call": Probe(
        {
            "main.tf": block('module "m"', 'source = "./child"', "count = §n", f"name = {KEY}"),
            "child/main.tf": CHILD.replace("var.name", 'yamldecode(file("data.yaml"))[var.name]'),
            "data.yaml": "«k§i: v§i\n»",
        }
    ),
    "each-loop": module(
        block("locals", "map = {«k§i = §i\n»}", "list = [«§i,»]"),
        block('output "o"', "value = [for i in local.list : index(values(local.map), i)]"),
    ),
    "relations-subnets": module(
        VPC,
        each(resource("aws_subnet.s§i", "vpc_id = aws_vpc.main.id", 'cidr_block = "10.§p.0/24"')),
    ),
    "relations-clashes": module(
        VPC,
        each(resource("aws_subnet.s§i", "vpc_id = aws_vpc.main.id", 'cidr_block = "10.0.0.0/24"')),
    ),
    "relations-names": module(each(queue("q§i", 'name = "same"'))),
    "relations-routes": module(
        resource("aws_route_table.t", 'vpc_id = "vpc-1"'),
        each(
            resource(
                "aws_route.r§i",
                "route_table_id = aws_route_table.t.id",
                'destination_cidr_block = "10.§p.0/24"',
                'gateway_id = "igw-1"',
            )
        ),
    ),
    "relations-rules": module(
        resource("aws_security_group.g"),
        each(
            resource(
                "aws_security_group_rule.r§i",
                "security_group_id = aws_security_group.g.id",
                'type = "ingress"\nprotocol = "tcp"\nfrom_port = §j\nto_port = §j',
                'cidr_blocks = ["10.0.0.0/8"]',
            )
        ),
    ),
    "relations-buckets": module(
        each(
            resource("aws_s3_bucket.b§i", 'bucket = "acme-§i"'),
            resource("aws_s3_bucket_acl.a§i", "bucket = aws_s3_bucket.b§i.id", 'acl = "private"'),
        )
    ),
    "nested-blocks": module(
        resource(
            "aws_security_group.g",
            each(block("ingress", 'protocol = "tcp"', "from_port = §j", "to_port = §j")),
        )
    ),
    "policy-statements": policy(
        '«{ Sid = "S§i", Effect = "Allow", Action = "s3:GetObject", Resource = "*" },»'
    ),
    "policy-actions": policy('{ Effect = "Allow", Action = [«"s3:Get§i",»], Resource = "*" }'),
    "diff-renames": change(QUEUES, RENAMED),
    "diff-moved": change(QUEUES, RENAMED + MOVES),
    "diff-moved-keys": change(
        queue("q", "count = §n"),
        queue("q", 'for_each = toset([«"k§i",»])')
        + each(moved("aws_sqs_queue.q[§i]", 'aws_sqs_queue.q["k§i"]')),
    ),
    "diff-removed": change(
        QUEUES,
        each(block("removed", "from = aws_sqs_queue.old§i", "lifecycle { destroy = false }")),
    ),
    "diff-imports": change(
        "", QUEUES + each(block("import", "to = aws_sqs_queue.old§i", 'id = "§i"'))
    ),
    "diff-replaced": change(QUEUES, QUEUES.replace('"q§i"', '"r§i"')),
    "diff-providers": change(ALIASES + ALIASED, ALIASES.replace("west", "north") + ALIASED),
    "diff-calls": change(CALLS, CALLS.replace("old", "new")),
    "diff-remote-calls": change(REMOTE_CALLS, REMOTE_CALLS.replace("old", "new")),
    "diff-unknown-counts": change(
        'variable "n" {}\n' + each(queue("old§i", "count = var.n")),
        'variable "n" {}\n' + each(queue("new§i", "count = var.n")),
    ),
    "diff-chain": change(
        CHAIN + resource("terraform_data.r§n", "triggers_replace = 1"),
        CHAIN + resource("terraform_data.r§n", "triggers_replace = 2"),
    ),
    "diff-splat": change(
        per_instance("element(aws_sqs_queue.q[*].id, count.index)").files["main.tf"],
        per_instance("element(aws_sqs_queue.q[*].arn, count.index)").files["main.tf"],
    ),
    "diff-roots": Probe(
        {"r§i/main.tf": queue("q", 'name = "b"')},
        "diff --format short",
        {"r§i/main.tf": queue("q", 'name = "a"')},
    ),
    "diff-callers": Probe(
        {"child/main.tf": CHILD.replace('"q"', '"r"')},
        "diff --format short",
        {"r§i/main.tf": call("m", "../child"), "child/main.tf": CHILD},
    ),
    "diff-tfvars": Probe(
        {"r§i/terraform.tfvars": 'name = "b"\n'},
        "diff --format short",
        {"r§i/main.tf": CHILD, "r§i/terraform.tfvars": 'name = "a"\n'},
    ),
    "diff-units": Probe(
        {"child/main.tf": CHILD.replace('"q"', '"r"')}, "diff --format short", units().files
    ),
    "units": units(root=BACKEND),
    "units-generate": units(root=GENERATE),
    "units-chain": units(
        block('dependency "next"', 'config_path = "../u§j"')
        + "iam_role = dependency.next.outputs.id\n"
    ),
    "units-star": units(block('dependency "hub"', 'config_path = "../u§n"')),
    "units-modules": Probe(
        {"u§i/terragrunt.hcl": block("terraform", 'source = "../m§i"'), "m§i/main.tf": CHILD}
    ),
    "units-beside-modules": units(**{"m§i/main.tf": CHILD + 'output "o" { value = var.x }\n'}),
    "units-shared-map": units(root=block("locals", "all = {«u§i = { size = §i }\n»}") + OWN_SIZE),
    "units-shared-yaml": units(
        root=block("locals", 'all = yamldecode(file("all.yaml"))') + OWN_SIZE,
        **{"all.yaml": "«u§i: {size: §i}\n»"},
    ),
    "units-shared-callee": Probe(
        {
            "live/u§i/terragrunt.hcl": block("terraform", 'source = "../..//m§i"'),
            "m§i/main.tf": call("m", "../child"),
            "child/main.tf": CHILD,
        }
    ),
    "units-stack": Probe(
        {
            "live/terragrunt.stack.hcl": each(
                block('unit "u§i"', 'source = "../u§i"', 'path = "§i"')
            ),
            "u§i/terragrunt.hcl": "",
            "u§i/main.tf": queue("q"),
        },
        largest=2000,
    ),
    "unit-locals": Probe(
        {"terragrunt.hcl": block("locals", "«l§i = §i\n»") + "inputs = {«v§i = local.l§i\n»}\n"}
        | {"main.tf": '«variable "v§i" {}\n»'}
    ),
    "unit-dependencies": units(
        **{"all/terragrunt.hcl": each(block('dependency "d§i"', 'config_path = "../live/u§i"'))}
    ),
}
