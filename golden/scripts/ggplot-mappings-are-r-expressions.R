library(ggplot2)
shift <- 2
p <- ggplot(iris, aes(log(Sepal.Length) + shift, Petal.Width^2, colour = Species)) +
  geom_point(shape = 17, size = 2) +
  geom_smooth(method = lm, se = FALSE, linewidth = 0.5, linetype = 2) +
  geom_hline(yintercept = mean(iris$Petal.Width), colour = "grey50") +
  scale_colour_manual(values = c(setosa = "tomato3", versicolor = "steelblue", virginica = "gray20")) +
  scale_x_continuous(breaks = seq(3, 5, 0.25), limits = c(3, 5)) +
  labs(x = "d$x against $y", y = expression(beta^2), title = paste("n =", nrow(iris))) +
  theme_bw() + theme(legend.position = "bottom", plot.title = element_text(hjust = 0.5, face = "bold"))
p
ggplot(mtcars, aes(mpg)) + geom_histogram(aes(y = after_stat(density)), bins = 8, fill = "skyblue") +
  geom_density() + facet_grid(am ~ cyl) + xlim(c(5, 40)) + coord_flip()
fit <- lm(dist ~ speed, cars)
ggplot(mapping = aes(fitted(fit), resid(fit))) + geom_point() + geom_smooth() + geom_abline(intercept = 0, slope = 0)
ggplot(cars, aes(sample = dist)) + stat_qq() + stat_qq_line() + ggtitle("Normal?", subtitle = "cars")
ggplot(mtcars, aes(reorder(rownames(mtcars), mpg), mpg)) + geom_bar(stat = "identity") +
  geom_text(data = mtcars[1:2, ], aes(x = 1:2, label = round(wt, 1)), vjust = -1) +
  annotate("text", x = 3, y = 30, label = "note") + theme(axis.text.x = element_text(angle = 90))
ggplot(cars, aes(speed, dist)) + geom_jitter(width = 0.1) + geom_smooth(method = "loess") +
  geom_smooth(method = "lm", formula = y ~ poly(x, 2)) + stat_function(fun = function(x) 3 * x)
ggsave("plot.png", p, width = 4, height = 3, dpi = 50)
file.exists("plot.png")
