format = 1

rule "eks-service-cidr" {
  resource   = "aws_eks_cluster"
  source     = "https://docs.aws.amazon.com/eks/latest/APIReference/API_KubernetesNetworkConfigRequest.html"
  argument   = "kubernetes_network_config.service_ipv4_cidr"
  format     = "cidr"
  family     = "ipv4"
  min_prefix = 12
  max_prefix = 24

  good {
    kubernetes_network_config { service_ipv4_cidr = "172.20.0.0/16" }
  }
  bad {
    kubernetes_network_config { service_ipv4_cidr = "172.20.0.0/26" }
  }
}

rule "eks-service-range" {
  resource     = "aws_eks_cluster"
  source       = "https://docs.aws.amazon.com/eks/latest/APIReference/API_KubernetesNetworkConfigRequest.html"
  argument     = "kubernetes_network_config.service_ipv4_cidr"
  role         = "service range"
  network      = "vpc_config.subnet_ids"
  network_type = "aws_vpc"
  apart_from   = "address space"

  good {
    resource "aws_vpc" "a" { cidr_block = "10.6.0.0/16" }
    resource "aws_subnet" "a" {
      count  = 2
      vpc_id = aws_vpc.a.id
    }
    resource "aws_eks_cluster" "a" {
      vpc_config { subnet_ids = aws_subnet.a[*].id }
      kubernetes_network_config { service_ipv4_cidr = "10.7.0.0/16" }
    }
  }
  bad {
    resource "aws_vpc" "a" { cidr_block = "10.6.0.0/16" }
    resource "aws_subnet" "a" {
      count  = 2
      vpc_id = aws_vpc.a.id
    }
    resource "aws_eks_cluster" "a" {
      vpc_config { subnet_ids = aws_subnet.a[*].id }
      kubernetes_network_config { service_ipv4_cidr = "10.6.128.0/20" }
    }
  }
}

rule "eks-subnet-count" {
  resource  = "aws_eks_cluster"
  source    = "https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html"
  severity  = "warning"
  when      = { outpost_config = null }
  argument  = "vpc_config.subnet_ids"
  min_items = 2
  help      = "a cluster spans at least two availability zones"

  good {
    vpc_config { subnet_ids = ["subnet-0a", "subnet-0b"] }
  }
  bad {
    vpc_config { subnet_ids = ["subnet-0a"] }
  }
}

rule "eks-node-group-size" {
  resource  = "aws_eks_node_group"
  source    = "https://docs.aws.amazon.com/eks/latest/APIReference/API_NodegroupScalingConfig.html"
  within    = "scaling_config"
  ascending = ["min_size", "desired_size", "max_size"]

  good {
    scaling_config {
      desired_size = 3
      max_size     = 3
    }
  }
  bad {
    scaling_config {
      desired_size = 4
      max_size     = 3
    }
  }
}
