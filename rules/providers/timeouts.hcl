format = 1

rule "resource-timeouts" {
  resource = "*"
  source   = "https://developer.hashicorp.com/terraform/language/resources/syntax#operation-timeouts"
  argument = [
    "timeouts.create",
    "timeouts.read",
    "timeouts.update",
    "timeouts.delete",
    "timeouts.default",
  ]
  format = "duration"

  good {
    resource "aws_instance" "web" {
      timeouts { create = "1h15m" }
    }
  }
  bad {
    resource "aws_instance" "web" {
      timeouts { create = "75 min" }
    }
  }
}

rule "data-timeouts" {
  data     = "*"
  source   = "https://developer.hashicorp.com/terraform/language/resources/syntax#operation-timeouts"
  argument = "timeouts.read"
  format   = "duration"

  good {
    data "aws_vpc" "main" {
      timeouts { read = "90s" }
    }
  }
  bad {
    data "aws_vpc" "main" {
      timeouts { read = "90" }
    }
  }
}
