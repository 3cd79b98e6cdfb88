format = 1

rule "google-bucket-name" {
  resource   = "google_storage_bucket"
  source     = "https://cloud.google.com/storage/docs/buckets#naming"
  argument   = "name"
  min_length = 3
  max_length = 222
  pattern    = "^[a-z0-9][a-z0-9._-]*[a-z0-9]$"
  must       = "be lower-case letters and digits, with `-`, `_` or `.` between them"

  good { name = "acme_logs.eu" }
  bad { name = "Acme-Logs" }
}

rule "google-bucket-name-parts" {
  resource   = "google_storage_bucket"
  source     = "https://cloud.google.com/storage/docs/buckets#naming"
  argument   = "name"
  separator  = "."
  max_length = 63

  good { name = "acme-logs" }
  bad { name = format("%064d", 0) }
}

rule "google-bucket-name-reserved" {
  resource    = "google_storage_bucket"
  source      = "https://cloud.google.com/storage/docs/buckets#naming"
  severity    = "warning"
  argument    = "name"
  not_pattern = "^goog|google"
  must        = "not start with `goog` or hold `google`"

  good { name = "acme-logs" }
  bad { name = "acme-google-logs" }
}

rule "google-sql-name" {
  resource = "google_sql_database_instance"
  source   = "https://cloud.google.com/sql/docs/mysql/instance-settings"
  argument = "name"
  pattern  = "^[a-z][a-z0-9-]*$"
  must     = "start with a letter and hold only lower-case letters, digits and dashes"

  good { name = "orders-1" }
  bad { name = "orders_1" }
}

rule "google-sql-disk-size" {
  resource = "google_sql_database_instance"
  source   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown"
  argument = "settings.disk_size"
  min      = 10
  allow    = 0

  good {
    settings { disk_size = 10 }
  }
  bad {
    settings { disk_size = 5 }
  }
}

rule "google-sql-authorized-networks" {
  resource     = "google_sql_database_instance"
  source       = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/sql_database_instance.html.markdown"
  argument     = "settings.ip_configuration.authorized_networks.value"
  format       = "cidr"
  bare_address = true

  good {
    settings {
      ip_configuration {
        authorized_networks { value = "192.0.2.0/24" }
      }
    }
  }
  bad {
    settings {
      ip_configuration {
        authorized_networks { value = "192.0.2.0/42" }
      }
    }
  }
}
