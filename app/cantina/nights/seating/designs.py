"""Schedules in which nobody meets twice, for equal tables. They are too rare for a search to find in a second.

Mathematicians know this as the social golfer problem. People are numbered from 0, and a schedule is a list of sittings,
each a list of tables.
"""

from itertools import product

Tables = list[list[int]]

# By people and table size: two moduli, and first sittings, in which each letter is a person's table. People stand in
# rings whose size is the moduli's product, and any left over stand still. Turning all rings gives the other sittings.
_FIRST_SITTINGS = {
    (15, 3): (7, 1, "caadcdeebbdbace"),
    (18, 3): (4, 1, "dbbcadefcfdafbeace cdeadfedbbecaabffc"),  # untranslated: tables
    (21, 3): (5, 1, "ccdadcgfbgdeegbfabeaf cbdaffegbbadgaecfgecd"),  # untranslated: tables
    (24, 3): (11, 1, "beefbcfhfadchggeacabdghd"),
    (30, 3): (14, 1, "bjabifehahjgdbfhcefcjiiadcdgge"),
    (33, 3): (15, 1, "cbhbcejdfjekgddbaigjkhhfiacaeigkf"),
    (36, 3): (17, 1, "jkbdkcicfhdggcelgdejlhbfifjaakeahilb"),
    (39, 3): (19, 1, "agkdbhhdijelafabdgcejfclkhjmmfmkciegbli"),
    (24, 4): (7, 1, "aedccfcbebfacbdadefbdafe"),
    (28, 4): (3, 3, "fcdbafccebgceabggffaeddbedga"),
    (36, 4): (11, 1, "afdfgcbaagefcihedbfiaibeceghhgidhcbd"),
    (40, 4): (12, 1, "gbfjjbciahbheefheajdgdhcgcadiijfibdefcga"),
    (30, 5): (6, 1, "fcbdbffeecfacaeabbddcebedaacdf"),
}


def design(tables: int, size: int) -> list[Tables]:
    """As many sittings as are known here, which is at least one.

    >>> design(2, 2)
    [[[0, 3], [1, 2]], [[1, 3], [2, 0]], [[2, 3], [0, 1]]]
    >>> len(design(4, 4)), len(design(5, 3)), len(design(2, 4))
    (5, 7, 1)
    """
    people = tables * size
    if size == 2:
        return _turned([[[0, people - 1], *([n, people - 1 - n] for n in range(1, tables))]], people - 1, 1)
    if (people, size) in _FIRST_SITTINGS:
        rows, columns, words = _FIRST_SITTINGS[people, size]
        first = [[[n for n in range(people) if word[n] == at] for at in sorted(set(word))] for word in words.split()]
        return _turned(first, rows, columns)
    if size < 2 or size > tables:
        return [[list(range(first, people, tables)) for first in range(tables)]]
    return _across_teams(tables, size) + (_within_teams(tables, size) if tables % size == 0 else [])


def _turned(first: list[Tables], rows: int, columns: int) -> list[Tables]:
    ring = rows * columns
    moving = sum(map(len, first[0])) // ring * ring

    def turn(person: int, down: int, across: int) -> int:
        if person >= moving:
            return person
        row, column = divmod(person % ring, columns)
        return person - person % ring + (row + down) % rows * columns + (column + across) % columns

    turns = product(range(rows), range(columns), first)
    return [[[turn(person, down, across) for person in table] for table in tables] for down, across, tables in turns]


def _across_teams(tables: int, size: int) -> list[Tables]:
    """There are `size` teams, each with one person at every table, and each team moves on at a pace of its own."""
    plus, times = _arithmetic(tables)
    return [
        [[team * tables + plus[table][pace[team]] for team in range(size)] for table in range(tables)] for pace in times
    ]


def _within_teams(tables: int, size: int) -> list[Tables]:
    return [
        [[team * tables + person for person in table] for team in range(size) for table in sitting]
        for sitting in design(tables // size, size)
    ]


def _arithmetic(order: int) -> tuple[list[list[int]], list[list[int]]]:
    """The addition and multiplication tables of a finite field. Where there is none, only 0 and 1 can multiply."""
    numbers = range(order)
    prime = next(n for n in range(2, order + 1) if order % n == 0)
    places = [prime**power for power in numbers if prime**power < order]
    if places[-1] * prime != order:
        return [[(a + b) % order for b in numbers] for a in numbers], [[0] * order, list(numbers)]
    plus = [[sum((a // p + b // p) % prime * p for p in places) for b in numbers] for a in numbers]

    def powers_of_x(carry: int) -> list[int]:
        """Digits are a polynomial's coefficients, and `carry` is what the digit that overflows is worth."""
        powers = [1]
        for _ in range(order - 2):
            overflow, power = divmod(powers[-1] * prime, order)
            for _ in range(overflow):
                power = plus[power][carry]
            powers.append(power)
        return powers

    powers = next(each for each in map(powers_of_x, numbers) if set(each) == set(numbers[1:]))
    log = {power: exponent for exponent, power in enumerate(powers)}
    return plus, [[a and b and powers[(log[a] + log[b]) % (order - 1)] for b in numbers] for a in numbers]
