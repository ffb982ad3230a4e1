#!/usr/bin/env node
// A package manager links a command only if its file exists, which in a checkout `dist` does not yet.
import "./dist/main.js";
