"""What tells a sentence from a name, and what surrounds an answer in the person's own words."""

import re

from formtalk.languages.en.vocabulary import (
    ARTICLES,
    AUXILIARIES,
    CARRIERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    PUNCTUATION,
    QUESTION_WORDS,
    REQUESTING,
)
from formtalk.languages.patterns import ending, phrases, word_set

POINTS_ELSEWHERE = phrases("(?:the )?same|as (?:before|above|usual)|see above")
STARTS_A_CLAUSE = word_set("i we my our it he she they please thanks thank can could but not")
AFTER_A_STATEMENT = PUNCTUATION - {"(", ")"} | word_set("please thanks instead and actually")
INSIDE_A_STATEMENT = word_set(", and ( )")
BY_THE_WAY = "by the way"
ENDS_A_NAME = word_set("hurt cut hit today")
"""As a verb in the past does, though they have no such ending."""
BEFORE_A_VERB = ending(r"(?:want|need|like|love|plan|planning|have|wish|hope|hoping|try|trying|prefer|able) to")
OFFERS = word_set("i we would want like prefer it is was in at from to the a an some just maybe think go with try")
"""All that may lead up to an answer in everyday words."""
OF_A_SENTENCE = (
    AUXILIARIES
    | QUESTION_WORDS
    | word_set("i we you he she they it me us there please if . ? ! sounds looks seems works something anything")
    | word_set("here yet atm")
) - {"'s", "may", "can"}
ABOUT_THE_THING = word_set("phone number address details price cost time information")
REPORTING = "report"
AS_BEFORE = word_set("same still")
STARTS_NO_NAME = (
    (CARRIERS | REQUESTING | FUNCTION_WORDS)
    - ARTICLES
    - word_set("behind outside by inside near under between new one my")
)
LEAD_IN = re.compile(
    r"(?:(?:oh|um|uh|well|hmm|ok|sure|so|hi|hello|hey|yes ,|yeah|no ,|actually|sorry|just|probably|maybe|i think|"
    r"(?:i am )?(?:thinking(?: of)?|pretty sure|fairly sure)|i guess|i would say|let us say|and|also|[,.!:-]) )*"
    r"(?:(?:it|that|this) (?:is|was|would be|will be|should be)(?: called)? (?:an? )?|"
    r"(?:we|i|they) call (?:her|him|it|them) |(?:please )?(?:put|call it|make it) )?"
)
BEFORE_A_PLACE = re.compile(
    r"(?:it (?:happened|occurred|took place) |(?:i|we) live )?(?:(?:in|at|from|to|on) )?(?:the )?"
)
BEFORE_A_JOB = re.compile(r"(?:i am (?:an? |the )?)?")
TRAILING = (PUNCTUATION - {"(", ")"}) | word_set("and but so then please thanks cheers instead lol haha tbh")
DANGLING = TRAILING | PREPOSITIONS | word_set("is the a an it")
"""What is left hanging once another field's value is cut off the end."""
BEFORE_AN_ITEM = word_set("i my take also add plus need want x × each")
ABOUT_THE_FORM = phrases("(?:fill|filling|complete)(?: in| out)? (?:this|it|the form|a form)")
ABOUT_THE_ANSWER = phrases("^the (?:same |other )?one")
SAID_BEFORE = phrases("i (?:just |already |have )*(?:told you|said (?:so|that|it))|(?:as|like) i said$")
AFTERTHOUGHTS = ("i guess", "i think", "i suppose")
AFTER_A_VERB = word_set("it this that the")
