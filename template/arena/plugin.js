// Stands in for the script that a crate comes with.
/* global miniquad_add_plugin */

miniquad_add_plugin({ name: "arena", register_plugin() {} });
