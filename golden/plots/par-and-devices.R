dev.cur()
pdf(NULL)
old <- par(mfrow = c(2, 2), mar = c(4, 4, 1, 1), las = 1)
old
par("mfrow", "cex", "mai", "pin")
plot(c(0.5, 700), log = "y")
par("usr", "fig", "ylog")
ticks <- axis(4)
ticks
par(old)
par("mar")
count <- layout(matrix(c(1, 1, 2, 3), 2), widths = c(2, 1))
count
pdf(NULL)
dev.list()
dev.off()
dev.off()
