format = 1

rule "aws-security-group-text" {
  resource    = "aws_security_group"
  source      = "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateSecurityGroup.html"
  argument    = ["name", "description"]
  not_pattern = "[^a-zA-Z0-9 ._:/()#,@\\[\\]+=&;{}!$*-]"
  must        = "hold only ASCII letters, digits, spaces and `._-:/()#,@[]+=&;{}!$*`"

  good { description = "For the team (web)" }
  bad { description = "The team's servers" }
}

rule "aws-ingress-ports" {
  resource  = "aws_security_group"
  source    = "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateSecurityGroup.html"
  within    = "ingress"
  when      = { protocol = ["tcp", "udp"] }
  ascending = ["from_port", "to_port"]

  good {
    ingress {
      protocol  = "icmp"
      from_port = 8
      to_port   = 0
    }
  }
  bad {
    ingress {
      protocol  = "tcp"
      from_port = 443
      to_port   = 80
    }
  }
}

rule "aws-egress-ports" {
  resource  = "aws_security_group"
  source    = "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateSecurityGroup.html"
  within    = "egress"
  when      = { protocol = ["tcp", "udp"] }
  ascending = ["from_port", "to_port"]

  good {
    egress {
      protocol  = "udp"
      from_port = 53
      to_port   = 53
    }
  }
  bad {
    egress {
      protocol  = "udp"
      from_port = 53
      to_port   = 0
    }
  }
}

rule "aws-rule-ports" {
  resource  = ["aws_security_group_rule", "aws_network_acl_rule"]
  source    = "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_IpPermission.html"
  when      = { protocol = ["tcp", "udp"] }
  ascending = ["from_port", "to_port"]

  good {
    protocol  = "tcp"
    from_port = 80
    to_port   = 443
  }
  bad {
    protocol  = "tcp"
    from_port = 443
    to_port   = 80
  }
}

rule "aws-vpc-rule-ports" {
  resource  = ["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"]
  source    = "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_IpPermission.html"
  when      = { ip_protocol = ["tcp", "udp"] }
  ascending = ["from_port", "to_port"]

  good {
    ip_protocol = "tcp"
    from_port   = 80
    to_port     = 443
  }
  bad {
    ip_protocol = "tcp"
    from_port   = 443
    to_port     = 80
  }
}
