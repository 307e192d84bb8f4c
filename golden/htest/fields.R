names(t.test(1:10))
t.test(1:10)$conf.int
names(wilcox.test(1:10))
chisq.test(mtcars$cyl, mtcars$gear)$observed
chisq.test(mtcars$cyl, mtcars$gear)$expected
chisq.test(mtcars$cyl, mtcars$gear)$stdres
prop.test(c(5, NA, 9), c(20, 20, 20))$estimate
