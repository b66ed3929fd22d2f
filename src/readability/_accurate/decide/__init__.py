"""The rules that hold on any page: the scores say where the body is, and rules what is cut from it or added."""
