"""Fits the weights of class words and of the words of text."""

from collections import Counter, defaultdict
from math import sqrt

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from readability._accurate.score import words
from readability._accurate.sheet import PageType

SEED = 1
FEWEST_SITES = 10  # that must use a word for it to get a weight


class WordTables:
    """Every page's words as sparse rows, made once. A fit takes the rows and words of its own pages."""

    def __init__(self, examples):
        self.columns = defaultdict(lambda: len(self.columns))
        rows = {example: self._rows(example) for example in examples}
        self.words = list(self.columns)
        for tables in rows.values():
            for table in tables.values():
                table.resize(table.shape[0], len(self.words))
        self.rows = rows

    def _matrix(self, bags, fewest=1):
        bags = [sorted(bag) for bag in bags]
        values = [1 / sqrt(max(len(bag), fewest)) for bag in bags for _ in bag]
        columns = [self.columns[word] for bag in bags for word in bag]
        starts = np.cumsum([0, *map(len, bags)])
        return sparse.csr_matrix((values, columns, starts), shape=(len(bags), len(self.columns) + 1), dtype="float32")

    def _rows(self, example):
        outline = example.outline
        sheet = outline.sheet
        page = {"page": self._matrix([words.page_words(sheet)], words.FEWEST_PAGE_WORDS)}
        if example.is_copy:
            return page
        number = {names: index for index, names in enumerate(sheet.names)}
        far, near = Counter(), Counter()
        for index, block in enumerate(sheet.blocks):
            box, share = block.box, 1.0
            while box.parent is not None:
                if box.names in number:
                    far[index, number[box.names]] += 1
                    near[index, number[box.names]] += share
                box, share = box.parent, share * words.DECAY
            if block.names in number:
                near[index, number[block.names]] += words.DECAY
        names = self._matrix([each.words for each in sheet.names])

        def spread(shares):
            places = np.array(list(shares), dtype=int).reshape(-1, 2).T
            shape = (len(sheet.blocks), len(number))
            return sparse.csr_matrix((list(shares.values()), tuple(places)), shape=shape, dtype="float32") @ names

        texts = [words.text_words(block) for block in sheet.blocks]
        return page | {
            "far": spread(far),
            "near": spread(near),
            "text": self._matrix(texts),
            "heading": self._matrix([texts[index] if index >= 0 else () for index in outline.headings]),
        }

    def _common(self, examples, table):
        by_site = defaultdict(set)
        for example in examples:
            by_site[example.site].update(self.rows[example][table].indices.tolist())
        sites = Counter(column for columns in by_site.values() for column in columns)
        return sorted(column for column, count in sites.items() if count >= FEWEST_SITES)

    def _fit(self, examples, tables, targets, weights, strength):
        columns = [self._common(examples, table) for table in tables]
        stacks = [sparse.vstack([self.rows[example][table] for example in examples]) for table in tables]
        matrix = sparse.hstack([stack[:, kept] for stack, kept in zip(stacks, columns, strict=True)]).tocsr()
        used = weights > 0
        fitted = LogisticRegression(C=strength, solver="liblinear", tol=1e-3, random_state=SEED)
        values = iter(fitted.fit(matrix[used], targets[used] > 0.5, weights[used]).coef_[0])
        found = {}
        for table, kept in zip(tables, columns, strict=True):
            rounded = {self.words[column]: round(100 * next(values)) for column in kept}
            found[table] = {word: value for word, value in sorted(rounded.items()) if value}
        return found

    def fit(self, examples):
        typed = [example for example in examples if example.page_type]
        examples = [example for example in examples if not example.is_copy]
        targets = np.concatenate([example.targets for example in examples])
        weights = np.concatenate([example.weights for example in examples])
        found = self._fit(examples, ["far", "near"], targets, weights, 1.5)
        found |= self._fit(examples, ["text"], targets, weights, 4)
        found |= self._fit(examples, ["heading"], targets, weights, 2)
        kinds = np.array([example.page_type for example in typed])
        pages = [self._fit(typed, ["page"], kinds == kind, np.ones(len(kinds)), 10)["page"] for kind in PageType]
        return {
            "names": side_by_side(found["far"], found["near"]),
            "text": side_by_side(found["text"], found["heading"]),
            "page": side_by_side(*pages),
        }


def side_by_side(*tables):
    return {word: [table.get(word, 0) for table in tables] for word in sorted(set().union(*tables))}
