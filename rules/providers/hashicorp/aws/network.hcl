format = 1

rule "aws-ipv4-block" {
  resource        = ["aws_vpc", "aws_vpc_ipv4_cidr_block_association", "aws_subnet"]
  source          = "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html"
  argument        = "cidr_block"
  format          = "cidr"
  family          = "ipv4"
  network_address = true
  min_prefix      = 16
  max_prefix      = 28

  good { cidr_block = "10.6.0.0/16" }
  bad { cidr_block = "10.0.0.0/8" }
}

rule "aws-vpc-ipv4-space" {
  resource = "aws_vpc"
  source   = "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-cidr-blocks.html"
  argument = "cidr_block"
  role     = "address space"
  family   = "ipv4"

  good {
    resource "aws_vpc" "a" { cidr_block = "10.6.0.0/16" }
    resource "aws_subnet" "a" {
      vpc_id     = aws_vpc.a.id
      cidr_block = "10.6.1.0/24"
    }
  }
  bad {
    resource "aws_vpc" "a" { cidr_block = "10.6.0.0/16" }
    resource "aws_subnet" "a" {
      vpc_id     = aws_vpc.a.id
      cidr_block = "10.7.1.0/24"
    }
  }
}

rule "aws-vpc-ipv6-space" {
  resource = "aws_vpc"
  source   = "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-cidr-blocks.html"
  argument = "ipv6_cidr_block"
  role     = "address space"
  family   = "ipv6"

  good {
    resource "aws_vpc" "a" { ipv6_cidr_block = "2001:db8:0:100::/56" }
    resource "aws_subnet" "a" {
      vpc_id          = aws_vpc.a.id
      ipv6_cidr_block = "2001:db8:0:101::/64"
    }
  }
  bad {
    resource "aws_vpc" "a" { ipv6_cidr_block = "2001:db8:0:100::/56" }
    resource "aws_subnet" "a" {
      vpc_id          = aws_vpc.a.id
      ipv6_cidr_block = "2001:db8:0:201::/64"
    }
  }
}

rule "aws-added-ipv4-space" {
  resource       = "aws_vpc_ipv4_cidr_block_association"
  source         = "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-cidr-blocks.html"
  argument       = "cidr_block"
  role           = "address space"
  family         = "ipv4"
  network        = "vpc_id"
  network_type   = "aws_vpc"
  ids_are_unique = true
  apart_from     = "address space"

  good {
    vpc_id     = "vpc-0a1b2c3d"
    cidr_block = "10.7.0.0/16"
  }
  bad {
    count      = 2
    vpc_id     = "vpc-0a1b2c3d"
    cidr_block = "10.7.0.0/16"
  }
}

rule "aws-added-ipv6-space" {
  resource       = "aws_vpc_ipv6_cidr_block_association"
  source         = "https://docs.aws.amazon.com/vpc/latest/userguide/vpc-cidr-blocks.html"
  argument       = "ipv6_cidr_block"
  role           = "address space"
  family         = "ipv6"
  network        = "vpc_id"
  network_type   = "aws_vpc"
  ids_are_unique = true
  apart_from     = "address space"

  good {
    vpc_id          = "vpc-0a1b2c3d"
    ipv6_cidr_block = "2001:db8::/56"
  }
  bad {
    count           = 2
    vpc_id          = "vpc-0a1b2c3d"
    ipv6_cidr_block = "2001:db8::/56"
  }
}

# Another configuration may add ranges to the VPC, so lying outside the known ones only warns.
rule "aws-subnet-range" {
  resource       = "aws_subnet"
  source         = "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html"
  argument       = ["cidr_block", "ipv6_cidr_block"]
  role           = "subnet"
  network        = "vpc_id"
  network_type   = "aws_vpc"
  ids_are_unique = true
  inside         = "address space"
  extensible     = true
  apart_from     = "subnet"

  good {
    resource "aws_vpc" "a" { cidr_block = "10.6.0.0/20" }
    resource "aws_subnet" "a" {
      vpc_id     = aws_vpc.a.id
      cidr_block = "10.6.15.0/24"
    }
  }
  bad {
    resource "aws_vpc" "a" { cidr_block = "10.6.0.0/20" }
    resource "aws_subnet" "a" {
      vpc_id     = aws_vpc.a.id
      cidr_block = "10.6.16.0/24"
    }
  }
}

rule "aws-subnet-ipv6-block" {
  resource   = "aws_subnet"
  source     = "https://docs.aws.amazon.com/vpc/latest/userguide/subnet-sizing.html"
  argument   = "ipv6_cidr_block"
  format     = "cidr"
  family     = "ipv6"
  min_prefix = 44
  max_prefix = 64

  good { ipv6_cidr_block = "2001:db8::/64" }
  bad { ipv6_cidr_block = "2001:db8::/80" }
}
