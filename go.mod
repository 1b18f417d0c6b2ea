module wordsearch

go 1.22
