//! Running a plan until its checks were seen to pass.
