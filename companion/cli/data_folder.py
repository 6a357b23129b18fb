from companion.cli import data_option as data_option
