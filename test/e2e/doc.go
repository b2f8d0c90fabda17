// Package e2e tests the built binary against real clusters. Its tests carry the
// build tag e2e, and are run by "make e2e".
package e2e
